"""`python -m site_build` is the `pencilgrid` command."""

from site_build.cli import main

raise SystemExit(main())
