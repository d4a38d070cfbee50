import * as v from 'valibot';

/** What is known of each node, as a number. */
export const MEASURES = [
  'strength',
  'expectedInfluence',
  'closeness',
  'betweenness',
  'bridgeStrength',
  'bridgeExpectedInfluence',
  'predictability',
] as const;

export type Measure = (typeof MEASURES)[number];

export const MEASURE_TEXT: Readonly<Record<Measure, { readonly label: string; readonly help: string }>> = {
  strength: { label: 'Strength', help: 'The sum of the sizes of its edges.' },
  expectedInfluence: {
    label: 'Expected influence',
    help: 'The sum of its edges, with their signs. Edges with no sign are left out.',
  },
  closeness: { label: 'Closeness', help: 'How near it is to the others, within the largest connected part.' },
  betweenness: { label: 'Betweenness', help: 'How many shortest routes between other nodes pass through it.' },
  bridgeStrength: { label: 'Bridge strength', help: 'The sum of the sizes of its edges to other communities.' },
  bridgeExpectedInfluence: {
    label: 'Bridge expected influence',
    help: 'The sum of its edges to other communities, with their signs. Edges with no sign are left out.',
  },
  predictability: { label: 'Predictability', help: 'The share of its latent variance that the others explain.' },
};

const finite = v.pipe(v.number(), v.finite());
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const positive = v.pipe(finite, v.gtValue(0));
const positions = v.array(v.object({ name: v.string(), x: finite, y: finite, pinned: v.boolean() }));

/** The least and the most of each choice of size. */
export const SIZE_LIMITS = {
  nodeSize: { min: 0.5, max: 2 },
  labelSize: { min: 0.5, max: 2.5 },
  figureWidth: { min: 50, max: 1200 },
  dpi: { min: 72, max: 1200 },
} as const;

/** The choices that are one value each and hold for any network, so that a flag of the same name can repeat them. */
export const FIGURE_CHOICES = [
  'figureWidth',
  'layout',
  'minWeight',
  'unstable',
  'minInclusion',
  'colourBy',
  'sizeBy',
  'rings',
  'nodeSize',
  'labelSize',
  'nodeText',
  'key',
  'standardise',
] as const;

export const MM_PER_INCH = 25.4;

export function pixelsAcross(millimetres: number, dpi: number): number {
  return Math.round((millimetres / MM_PER_INCH) * dpi);
}

function sizeOf(name: keyof typeof SIZE_LIMITS): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(SIZE_LIMITS[name].min), v.maxValue(SIZE_LIMITS[name].max));
}

/** What the user chose about the drawing. None of it changes an estimate. Every field has a default. */
export const viewChoicesSchema = v.object({
  /** The path point shown; null follows the eBIC minimum. */
  point: v.optional(v.nullable(index), null),
  layout: v.optional(v.picklist(['force', 'circle', 'community']), 'force'),
  positions: v.optional(positions, []),
  /** Communities that the user assigned. The other nodes keep their detected one. */
  communities: v.optional(v.array(v.object({ name: v.string(), community: v.string() })), []),
  network: v.optional(v.picklist(['partial', 'correlation']), 'partial'),
  correlationThreshold: v.optional(share, 0.2),
  minWeight: v.optional(share, 0),
  sizeBy: v.optional(v.picklist(['none', ...MEASURES]), 'none'),
  colourBy: v.optional(v.picklist(['none', 'community', ...MEASURES]), 'community'),
  /** Whether the centrality plot and the table of nodes give z-scores in place of raw values. */
  standardise: v.optional(v.boolean(), false),
  /** Whether a ring round each node shows its predictability. */
  rings: v.optional(v.boolean(), false),
  /** What becomes of an edge that under `minInclusion` of a current bootstrap's resamples kept. */
  unstable: v.optional(v.picklist(['show', 'fade', 'hide']), 'show'),
  minInclusion: v.optional(share, 0.8),
  groupView: v.optional(v.picklist(['beside', 'difference']), 'beside'),
  /** The two groups of the difference view: first minus second. */
  compared: v.optional(v.tuple([index, index]), [0, 1]),
  /** Draws only this variable and its neighbours. `moved` holds the nodes that were dragged there. */
  neighbourhood: v.optional(v.nullable(v.object({ name: v.string(), moved: positions })), null),
  /** What is written at a node. "auto" takes codes where the names are too long to show whole. */
  nodeText: v.optional(v.picklist(['auto', 'names', 'codes', 'labels']), 'auto'),
  /** The user's own codes and labels, in place of the derived code and the file's label. */
  labels: v.optional(
    v.array(v.object({ name: v.string(), code: v.optional(v.string()), label: v.optional(v.string()) })),
    [],
  ),
  /** Whether a key lists what the codes, or the names, stand for. */
  key: v.optional(v.boolean(), true),
  /** These multiply the sizes that the drawing would choose. */
  nodeSize: v.optional(sizeOf('nodeSize'), 1),
  labelSize: v.optional(sizeOf('labelSize'), 1),
  /** The view's room for the network, in pixels, and the part of the layout fitted to it. Exports are drawn to match. */
  frame: v.optional(
    v.nullable(
      v.object({
        width: positive,
        height: positive,
        bounds: v.object({ left: finite, top: finite, right: finite, bottom: finite }),
      }),
    ),
    null,
  ),
  /** Of exported figures, in millimetres; null for the width of a page. */
  figureWidth: v.optional(v.nullable(sizeOf('figureWidth')), null),
  /** The resolution of a PNG, in dots an inch. */
  dpi: v.optional(sizeOf('dpi'), 300),
});

export type ViewChoices = v.InferOutput<typeof viewChoicesSchema>;

export function defaultViewChoices(): ViewChoices {
  return v.parse(viewChoicesSchema, {});
}

export type OwnLabel = ViewChoices['labels'][number];

/** Lays changes over the user's codes and labels. An empty text gives back the derived code or the file's label. */
export function withLabels(own: readonly OwnLabel[], changes: readonly OwnLabel[]): OwnLabel[] {
  const byName = new Map(own.map((one) => [one.name, one]));
  for (const change of changes) {
    const merged = { ...byName.get(change.name), ...change };
    const [code, label] = [merged.code?.trim(), merged.label?.trim()];
    if (code || label) byName.set(change.name, { name: change.name, ...(code && { code }), ...(label && { label }) });
    else byName.delete(change.name);
  }
  return [...byName.values()];
}
