suites += {'name': 'fuzz/seeds', 'sources': files('readers.c')}

executable(
  'fuzzer',
  'fuzzer.c',
  'readers.c',
  build_by_default: false,
  dependencies: support_dep,
  link_args: '-fsanitize=fuzzer',
)
