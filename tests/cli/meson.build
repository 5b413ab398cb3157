foreach name : ['commands', 'hexes', 'impetus']
  suites += {'name': 'cli/' + name, 'dependencies': json_dep, 'depends': acies_cli, 'sources': files('shell.c')}
endforeach
