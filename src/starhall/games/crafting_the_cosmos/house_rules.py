"""Only a build older than `components.head_starts` imports this. Delete it with the next one."""

from starhall.games.crafting_the_cosmos.components import head_starts as head_starts
