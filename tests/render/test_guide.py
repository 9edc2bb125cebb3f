"""The example in docs/render-tests.md runs as it is printed."""

import os
import re
import subprocess
import sys
from pathlib import Path

GUIDE = Path(__file__).parents[2] / "docs" / "render-tests.md"


def test_the_guides_example_passes_by_itself_with_no_display(tmp_path):
    example = re.search(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1]
    (tmp_path / "test_mine.py").write_text(example, encoding="utf-8")
    no_display = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "test_mine.py"],
        cwd=tmp_path,
        env=no_display,
        capture_output=True,
        text=True,
    )
    assert "2 passed" in result.stdout and result.returncode == 0, result.stdout
