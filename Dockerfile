FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY renderer renderer
RUN python -m venv /opt/golf && /opt/golf/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/golf /opt/golf
RUN useradd --uid 10001 --no-create-home golf && install -d -o golf /data
ENV PATH=/opt/golf/bin:$PATH
USER golf
# The default database and its backups are kept in the working directory.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["golf-solitaire"]
CMD ["run"]
