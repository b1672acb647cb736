packages:
  - packages/*
  - examples/*

# Every binary that we need ships inside its package; install scripts only download extras.
ignoreScripts: true
