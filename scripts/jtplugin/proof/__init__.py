"""Translation validation: proves the branch decisions of a plan from the GIMPLE."""
