packages:
  - packages/*
  - apps/*

# Otherwise `pnpm run` installs first, which fires `prepare`, which calls `pnpm run`.
verifyDepsBeforeRun: false
