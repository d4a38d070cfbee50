import './model.css';
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { type Options, OPTIONS, type Preset, presetOf, PRESETS, resolveOptions } from '../../../src/core/options';
import type { Settings } from '../../../src/core/settings';
import { type Content, section, setting } from '../../controls/content';
import { numberField } from '../../controls/fields';
import { dropdown } from '../../controls/toolkit';
import type { Store } from '../../state/store';
import { ROWS_RANGE } from '../../status/messages';
import { createStudySettings } from '../../study/settings';
import type { Panel } from '../panel';
import { createEdgeWeights } from './edge-weights';
import { optionControl } from './option';

type Part = 'Study' | 'Columns' | 'Correlations' | 'Penalty' | 'Selection' | 'Path';

const onRows = ({ matrixRows }: Settings): boolean => matrixRows === null;
const onPath = ({ options }: Settings): boolean => options.lambda === null;

/** The study's own controls set the other two. */
type Listed = Exclude<keyof Options, 'findClusters' | 'level'>;

/** Where each option goes, and when it has any effect. */
const PLACES: Readonly<Record<Listed, readonly [Part, ((settings: Settings) => boolean)?]>> = {
  groupSparsity: ['Study', ({ group, matrixRows }) => group !== null || (matrixRows?.length ?? 0) > 1],
  correlation: ['Correlations', onRows],
  missing: ['Correlations', onRows],
  levelThreshold: ['Columns', onRows],
  wholeLevels: ['Columns', onRows],
  unordered: ['Columns', onRows],
  tiedAsOrdinal: [
    'Correlations',
    (settings) => onRows(settings) && ['latent', 'gaussian'].includes(settings.options.correlation),
  ],
  repair: ['Correlations'],
  penalty: ['Penalty'],
  concavity: ['Penalty', ({ options }) => options.penalty === 'mcp' || options.penalty === 'scad'],
  penalizeDiagonal: ['Penalty'],
  weightByOverlap: ['Penalty', onRows],
  score: ['Selection'],
  gamma: ['Selection'],
  falseDiscoveryRate: ['Selection', ({ options }) => options.score === 'calibrated'],
  sampleSize: ['Selection', onRows],
  lambda: ['Path'],
  lambdas: ['Path', onPath],
  lambdaMinRatio: ['Path', onPath],
  fullPath: ['Path', onPath],
};

export const modelPanel: Panel = {
  id: 'model',
  title: 'Model',
  available: () => true,
  create(store) {
    const edgeWeights = createEdgeWeights(store);
    const study = createStudySettings(store);
    const part = (title: Part, first: Content = nothing): Content => {
      const names = (Object.keys(PLACES) as Listed[]).filter((name) => {
        const [place, applies] = PLACES[name];
        return place === title && (applies?.(store.state.settings) ?? true);
      });
      const rows = repeat(names, String, (name) =>
        setting(OPTIONS[name].label, OPTIONS[name].help, optionControl(store, name, { hideLabel: true })),
      );
      return first !== nothing || names.length ? section(title, html`${first}${rows}`) : nothing;
    };
    return () => [
      part('Study', [sampleSizes(store), study()]),
      html`<div class="section">${presetSetting(store)}</div>`,
      part('Columns'),
      part('Correlations'),
      part('Penalty'),
      part('Selection'),
      part('Path'),
      edgeWeights(),
    ];
  },
};

function presetSetting(store: Store): TemplateResult {
  const current = presetOf(store.state.settings.options) ?? 'custom';
  const names = [...Object.keys(PRESETS), ...(current === 'custom' ? [current] : [])];
  const choices = names.map((value) => ({
    value,
    label: { default: 'Default', custom: 'Custom' }[value] ?? `As ${value}`,
  }));
  const choose = (preset: string): void =>
    store.changeSettings({ options: resolveOptions({ preset: preset as Preset }) }, `Use the ${preset} preset`);
  const text =
    'Choose a program’s preset to reproduce an analysis that was made with it. It sets every option below, and above them the level, group sparsity and automatic clusters.';
  return setting('Preset', text, dropdown('Preset', choices, current, choose, { hideLabel: true }));
}

function sampleSizes(store: Store): Content {
  const { data, settings } = store.state;
  return settings.matrixRows?.map((rows, at, all) => {
    const label = all.length > 1 ? `Rows behind ${data[at]?.file}` : 'Rows behind the matrix';
    const change = (next: number): void =>
      store.changeSettings({ matrixRows: all.with(at, next) }, 'Set the sample size');
    return setting(
      label,
      'The sample size that the matrix was computed from.',
      numberField(label, rows, change, { ...ROWS_RANGE, hideLabel: true }),
    );
  });
}
