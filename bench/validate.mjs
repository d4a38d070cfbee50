// The simulations behind docs/validation.md: npm run validate [-- SECTION…]. Every seed is fixed.
import { runSections } from './report.mjs';
import { groups } from './validation/groups.mjs';
import { paper } from './validation/paper.mjs';
import { recovery } from './validation/recovery.mjs';
import { coverage, permutation } from './validation/resampling.mjs';
import { weakSpots } from './validation/weak-spots.mjs';

await runSections({ paper, recovery, weakSpots, groups, coverage, permutation });
