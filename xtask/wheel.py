"""The build hook of the wheel: fills it with an installation from `cargo xtask dist`."""

import os
import platform
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Not `lib` itself, where Intel's wheels put a loader of the same name.
HOME = Path("lib/ur-rs")


class Hook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if "UR_WHEEL_FROM" not in os.environ:
            subprocess.run(["cargo", "xtask", "dist"], cwd=root, check=True)
        prefix = root / os.environ.get("UR_WHEEL_FROM", "target/dist")

        # A wheel cannot hold links. Only the linker needs one, and it accepts a script instead.
        files = {root / "xtask/files/libur_loader.so": HOME / "lib/libur_loader.so"}
        for folder in ("lib", "include", "share"):
            for file in sorted((prefix / folder).rglob("*")):
                if file.is_file() and not file.is_symlink():
                    files[file] = HOME / file.relative_to(prefix)
        build_data["shared_data"] = {str(file): str(place) for file, place in files.items()}
        build_data["shared_scripts"] = {str(prefix / "bin/ur"): "ur"}

        glibc = platform.libc_ver()[1].replace(".", "_")
        build_data["tag"] = f"py3-none-manylinux_{glibc}_{platform.machine()}"
        build_data["pure_python"] = False
