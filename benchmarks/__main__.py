import argparse
import asyncio
import os
import platform

from benchmarks import (
    closing,
    coach,
    computer,
    deals,
    engine,
    foresight,
    holes,
    home,
    morning,
    parsers,
    pictures,
    rivals,
    small_host,
    tables,
    tour,
    upgrade,
    wire,
    year,
)

PARTS = {
    "idle": small_host.idle,
    "peak": small_host.peak,
    "year": year.run,
    "engine": engine.run,
    "parsers": parsers.run,
    "coach": coach.run,
    "computer": computer.run,
    "ladder": tour.ladder,
    "tour": tour.crowd,
    "foresight": foresight.run,
    "unusual": foresight.large_club,
    "grades": deals.grades,
    "rush": deals.rush,
    "restock": deals.restock,
    "pictures": pictures.run,
    "tables": tables.run,
    "press": wire.press,
    "rival": rivals.press,
    "monday": rivals.monday,
    "load": wire.load,
    "coached": wire.coached,
    "morning": morning.thousand,
    "large-morning": morning.ten_thousand,
    "closing": closing.readers,
    "hole": holes.whole_hole,
    "veteran": holes.veteran,
    "export": holes.export,
    "upgrade": upgrade.run,
    "line": home.line,
    "disk": home.disk,
    "capacity": wire.capacity,
    "memory": wire.memory,
    "servers": wire.servers,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make bench PARTS=...")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    database = "PostgreSQL" if os.environ.get("GOLF_TEST_POSTGRES") else "SQLite"
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {database}")
    for name in chosen:
        print(f"\n== {name}", flush=True)
        asyncio.run(PARTS[name]())
