"""What Discord would refuse: its own schema, and the limits that the schema cannot express."""

import json
from copy import deepcopy
from functools import cache

import jsonschema_rs

from tests.shared import SHARED

OPENAPI = SHARED / "discord/openapi.json"
COMPONENTS_V2, EPHEMERAL = 1 << 15, 1 << 6
FILE_LIMIT = 10 * 1024 * 1024


class InvalidError(Exception):
    pass


def require(condition, problem):
    if not condition:
        raise InvalidError(problem)


@cache
def _spec():
    return json.loads(OPENAPI.read_text())


@cache
def _validator(method, path):
    operation = _spec()["paths"].get(path, {}).get(method.lower())
    require(operation, f"{method} {path} is not in Discord's API")
    schema = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
    return jsonschema_rs.Draft202012Validator({**schema, "components": _spec()["components"]})


def check_schema(method, path, body):
    if not OPENAPI.exists():
        return
    for holder in (body, body.get("data") or {}) if isinstance(body, dict) else ():
        for attachment in holder.get("attachments") or ():
            attachment["id"] = str(attachment["id"])  # discord.py sends a number, which Discord accepts
        if "recipient_id" in holder:
            holder["recipient_id"] = str(holder["recipient_id"])  # likewise
        for kind in {"users", "roles"} & (allowed := holder.get("allowed_mentions") or {}).keys():
            allowed[kind] = [str(id_) for id_ in allowed[kind]]
    if path.endswith("/roles") and "permissions" in body:  # the docs, like discord.py, have a string here
        body = {**body, "permissions": int(body["permissions"])}
    validator = _validator(method, path)
    if not validator.is_valid(body):
        raise InvalidError(f"{method} {path} breaks the schema: {next(validator.iter_errors(body)).message[:400]}")


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("accessory", "component") if key in component)


def media_of(component):
    return [item["media"] for item in component.get("items", ())] + ([component["file"]] if "file" in component else [])


def length(text):
    """In UTF-16 units, the stricter way to count."""
    return len(text.encode("utf-16-le")) // 2


def _check_components(every):
    ids = [c["custom_id"] for c in every if "custom_id" in c]
    require(len(ids) == len(set(ids)), "two components share a custom_id")
    require(all(1 <= len(custom_id) <= 100 for custom_id in ids), "a custom_id is not 1 to 100 characters")
    require(len(every) <= 40, "more than 40 components")
    require(sum(length(c["content"]) for c in every if c["type"] == 10) <= 4000, "more than 4,000 characters of text")
    for c in every:
        if c["type"] == 1:
            kinds = [child["type"] for child in c["components"]]
            require(len(kinds) == 1 or (set(kinds) == {2} and len(kinds) <= 5), "a row holds 5 buttons or one menu")
        elif c["type"] == 2:
            require(1 <= length(c.get("label", "")) <= 80, "a button's label is not 1 to 80 characters")
        elif c["type"] == 3:
            values = [option["value"] for option in c["options"]]
            require(1 <= len(values) == len(set(values)) <= 25, "a menu needs 1 to 25 distinct options")
            require(sum(bool(option.get("default")) for option in c["options"]) <= 1, "two options are the default")
        for item in c.get("items", ()):
            require(length(item.get("description") or "") <= 1024, "alt text is over 1,024 characters")


def named_files(body):
    every = walk(body.get("components") or ())
    return {media["url"].removeprefix("attachment://") for component in every for media in media_of(component)}


def check_message(body, files, kept=()):
    """`kept` names the files that stay on a message because its edit says nothing of attachments."""
    every = list(walk(body.get("components") or ()))
    _check_components(every)
    if body.get("flags", 0) & COMPONENTS_V2:
        require(every, "the message is empty")
        require(not body.get("content") and not body.get("embeds"), "Components V2 takes no content or embeds")
    else:
        require(all(c["type"] in (1, 2, 3) for c in every), "layout components need the Components V2 flag")
        require(1 <= length(body.get("content") or "") <= 2000, "content is not 1 to 2,000 characters")
    named, attached = named_files(body), {*files, *kept}
    require(named <= attached, "a picture or file is named but not attached")
    require(attached <= named, "a file is attached that no component shows")
    require({a["filename"] for a in body.get("attachments") or ()} == set(files), "attachments and files differ")
    require(all(0 < len(data) <= FILE_LIMIT for data in files.values()), "a file is empty or over 10 MiB")
    require((body.get("allowed_mentions") or {}).get("parse") == [], "mentions are not limited to named ids")


def check_modal(body):
    require(1 <= length(body["title"]) <= 45, "a form's title is not 1 to 45 characters")
    require(1 <= len(body["components"]) <= 5, "a form holds 1 to 5 components")
    _check_components(list(walk(body["components"])))


def _in_each_language(command, key):
    return [command.get(key) or "", *(command.get(f"{key}_localizations") or {}).values()]


_accepted_commands = []
"""The lists of commands that have passed. Nearly every test registers the same one, and it is long."""


def check_commands(commands):
    if commands in _accepted_commands:
        return

    def size(command):
        names, descriptions = (_in_each_language(command, key) for key in ("name", "description"))
        require(max(map(length, descriptions)) <= 100, f"a description is over 100 characters: {descriptions}")
        require(max(map(length, names)) <= (100 if "value" in command else 32), f"a name is too long: {names}")
        texts = max(names, key=len), max(descriptions, key=len), command.get("value")  # as Discord counts them
        children = [*command.get("options", ()), *command.get("choices", ())]
        required = [bool(option.get("required")) for option in command.get("options", ())]
        require(required == sorted(required, reverse=True), "a required option follows an optional one")
        return sum(len(str(text)) for text in texts if text) + sum(map(size, children))

    require(all(size(command) <= 8000 for command in commands), "a command is over 8,000 characters")
    _accepted_commands.append(deepcopy(commands))
