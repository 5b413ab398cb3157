src_include = include_directories('.')

# Each layer sees only those before it.
subdir('model')
subdir('rules')
subdir('text')
subdir('setup')
subdir('games')
subdir('io')
subdir('render')
subdir('cli')
subdir('app')
