"""`python -m bootstrap EXTRA...` readies the launcher's environment with these extras, and prints
the path of its Python."""

import sys

from bootstrap.launcher import ready

print(ready(sys.argv[1:]).python)
