"""An engine that gains one die, and misbehaves as its argument says when that die is a seed."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

habit = sys.argv[1]
helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], stdout=subprocess.DEVNULL)
with Path("pids").open("a") as pids:
    print(os.getpid(), helper.pid, file=pids)
print(json.dumps({"protocol": 1, "name": "Unruly"}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    food = request["intentions"][1]["food"]
    reply = {
        "id": request["id"],
        "result": "done",
        "position": {"players": [{"name": "Alice", "food": {food: 1}}]},
    }
    if food == "seed":
        print("x" * 200_000, "last words", sep="\n", file=sys.stderr, flush=True)
        if habit == "crashes":
            sys.exit(3)
        if habit == "hangs":
            time.sleep(600)
        if habit == "chatters":
            print("thinking \x1b[2J")
        while habit == "floods":
            sys.stdout.write("x" * 65536)
        reply |= {"miscounts": {"id": 99}, "invents": {"position": {"tray": ["Dodo"]}}}.get(habit, {})
    print(json.dumps(reply), flush=True)
