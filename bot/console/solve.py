"""`solve`."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from bot import textfile
from bot.engine.notation import BoardError, parse_board
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.engine.solver import solve

LARGEST = 64 * 1024


def _read(name: str) -> str:
    if name == "-":
        data = sys.stdin.buffer.read(LARGEST + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise BoardError("it is over 64 KB, and a board is nine short lines; check that this is the right file")
    return textfile.decode(data)


def solve_files(args: Namespace) -> int:
    rules, failed = Rules(args.rules), False
    for name in args.files:
        shown = name.encode(errors="replace").decode()
        try:
            deal = parse_board(_read(name))
        except (BoardError, OSError) as error:
            print(f"{shown}: {error.strerror if isinstance(error, OSError) else error}", file=sys.stderr)
            failed = True
            continue
        best = solve(Position.opening(deal, rules))
        if args.json:
            found = {
                "file": name,
                "rules": rules,
                "winnable": best.winnable,
                "best_score": best.score,
                "line": best.line,
            }
            print(json.dumps(found), flush=True)
        else:
            verdict = "winnable" if best.winnable else "not winnable"
            print(f"{shown}: {verdict} under {rules} rules, best score {best.score}\n  {best.line}", flush=True)
    return int(failed)
