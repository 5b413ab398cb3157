/* Linked with every library of acies-cli, to show what loading them costs. */
int
main (void)
{
  return 0;
}
