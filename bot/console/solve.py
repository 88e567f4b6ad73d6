"""The `solve` command, which finds the best possible score of board files."""

import json
from argparse import Namespace

from bot.console.board_files import mid_game_note, read_position
from bot.engine.rules import Rules
from bot.engine.solver import solve


def solve_files(args: Namespace) -> int:
    rules, failed = Rules(args.rules), False
    for name in args.files:
        position = read_position(name, rules)
        if position is None:
            failed = True
            continue
        best = solve(position)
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
            told = f"{verdict} under {rules} rules, best score {best.score}{mid_game_note(position)}"
            print(f"{name}: {told}\n  {best.line or 'no move is left'}", flush=True)
    return int(failed)
