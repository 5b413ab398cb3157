foreach name : ['commands', 'hexes', 'impetus', 'workbooks']
  suites += {'name': 'cli/' + name, 'dependencies': json_dep, 'depends': acies_cli, 'sources': files('shell.c')}
endforeach
