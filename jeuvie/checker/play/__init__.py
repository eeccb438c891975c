"""In the child: does a program play the game? `search` offers ways in, `judging` tries one."""
