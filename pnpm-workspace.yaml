packages:
  - packages/*
  - apps/*
  - benchmark

# Otherwise `pnpm run` installs first, which fires `prepare`, which calls `pnpm run`.
verifyDepsBeforeRun: false
