import { expect, test } from 'vitest';
import type { Analysis } from '../../src/core/analysis';
import { PRESETS } from '../../src/core/options';
import { repeatCommand } from '../../src/formats/command';
import { madeUp, withOptions, withSettings } from './made-up';

const plain = madeUp();

test.each<[Analysis, string]>([
  [plain, ''],
  [withOptions(plain, { ...PRESETS.qgraph, weightByOverlap: true }), ' --preset qgraph --weight-by-overlap'],
  [withOptions(plain, { gamma: 0.5, weightByOverlap: false }), ' --no-weight-by-overlap --gamma 0.5'],
  [withSettings(plain, { group: 'my arm' }), ' --group "my arm"'],
  [withSettings(plain, { group: "it's $5" }), " --group 'it'\\''s $5'"],
  [withSettings(plain, { group: 'a\nb' }), " --group $'a\\x0ab'"],
  [madeUp({ resampled: true }), ' --bootstrap 20 --stability 20 --seed 7'],
])('the repeat command %#', (analysis, flags) => {
  expect(repeatCommand(analysis)).toBe(`mixed-graph estimate survey.csv${flags}`);
});

test('the repeat command runs the saved analysis when flags would be too many', () => {
  const edgeWeights = Array.from({ length: 3000 }, (_, at) => ({ source: 'a', target: `v${at}`, weight: 2 }));
  expect(repeatCommand(withSettings(plain, { edgeWeights }))).toBe('mixed-graph estimate survey.mixedgraph.json');
});
