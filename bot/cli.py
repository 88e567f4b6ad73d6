"""The `golf-solitaire` command. Each subcommand imports only what it needs."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bot.engine.rules import DEFAULT_RULES, Rules


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _id(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**63:
        raise argparse.ArgumentTypeError("must be an id, as Discord's Copy ID gives it")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="golf-solitaire", description="Golf Solitaire for Discord.")
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, target: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        sub.set_defaults(target=target)
        return sub

    run = command("run", "serve:run", "run the bot")
    run.add_argument("--or-demo", action="store_true", help="start the demo instead if no token is configured")

    demo = command("demo", "serve:demo", "play in a browser, with no Discord account")
    demo.add_argument("--port", type=_port, default=0, help="the loopback port (default: any free one)")
    demo.add_argument("--data", type=Path, default=Path("golf-demo.db"), metavar="FILE", help="default: golf-demo.db")
    demo.add_argument("--empty", action="store_true", help="do not play the other members' history")

    def add_rules(sub: argparse.ArgumentParser) -> None:
        sub.add_argument("--rules", type=str.lower, choices=[r.value for r in Rules], default=DEFAULT_RULES.value)

    solve = command("solve", "solve:solve_files", "find the best possible score of .board files")
    add_rules(solve)
    solve.add_argument("--json", action="store_true", help="print one JSON object a line")
    solve.add_argument("files", nargs="+", metavar="FILE", help="a .board file, or - for standard input")

    analyse = command("analyse", "analyse:analyse_file", "judge each move of a line, without seeing the stock's order")
    add_rules(analyse)
    analyse.add_argument("--json", action="store_true", help="print one JSON object")
    analyse.add_argument("--line", help="columns 1-7, and d for a draw, as in 45d5dd (default: the coach plays)")
    analyse.add_argument("file", metavar="FILE", help="a .board file, or - for standard input")

    backup = command("backup", "data:backup", "write a checked copy of the database, even while the bot runs")
    backup.add_argument("file", type=Path, metavar="FILE")
    backup.add_argument("--force", action="store_true", help="replace FILE if it exists")

    export = command("export", "export:export", "write a club's results as CSV, or a member's data as JSON")
    export.add_argument("file", type=Path, metavar="FILE", help="or - for standard output")
    whose = export.add_mutually_exclusive_group()
    whose.add_argument("--club", type=_id, metavar="ID", help="a server's or chat's id (default: the only club)")
    whose.add_argument("--member", type=_id, metavar="ID", help="a user's id")
    export.add_argument("--period", help="2026, 2026-05, 2026-05-31 or yesterday (default: all time)")
    export.add_argument("--force", action="store_true", help="replace FILE if it exists")

    restore = command("restore", "data:restore", "replace the database with a backup, keeping the old one")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.add_argument("--yes", "-y", action="store_true", help="do not ask before replacing a database")

    copy = command("copy-database", "data:copy_database", "copy everything to an empty database, SQLite or PostgreSQL")
    copy.add_argument("source", metavar="SOURCE", help="a database URL, or the path of a .db file")
    copy.add_argument("destination", metavar="TARGET", help="likewise")

    command("doctor", "doctor:doctor", "try the settings, database, backups, workers, pictures and Discord")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # as standard error does with what its encoding lacks
    parser = _parser()
    args = parser.parse_args(argv)
    if args.version:
        print("golf-solitaire", import_module("importlib.metadata").version("golf-solitaire"))
        return 0
    if "target" not in args:
        parser.print_help()
        return 2

    from bot.config import SetupError

    module, function = args.target.split(":")
    try:
        return int(getattr(import_module(f"bot.console.{module}"), function)(args))
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
