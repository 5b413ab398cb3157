suites += {'name': 'cli/commands', 'dependencies': json_dep, 'depends': acies_cli, 'sources': files('shell.c')}
