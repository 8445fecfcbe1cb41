"""`python -m starhall` is the `starhall` command."""

from starhall.cli import main

if __name__ == "__main__":
    main()
