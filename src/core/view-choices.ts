import * as v from 'valibot';

/** What is known of each node, as a number. */
export const MEASURES = [
  'strength',
  'expectedInfluence',
  'closeness',
  'betweenness',
  'bridgeStrength',
  'predictability',
] as const;

export type Measure = (typeof MEASURES)[number];

const finite = v.pipe(v.number(), v.finite());
const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** What the user chose about the drawing. None of it changes an estimate. Every field has a default. */
export const viewChoicesSchema = v.object({
  /** The path point shown; null follows the eBIC minimum. */
  point: v.optional(v.nullable(index), null),
  layout: v.optional(v.picklist(['force', 'circle', 'community']), 'force'),
  positions: v.optional(v.array(v.object({ name: v.string(), x: finite, y: finite, pinned: v.boolean() })), []),
  /** Communities that the user assigned. The other nodes keep their detected one. */
  communities: v.optional(v.array(v.object({ name: v.string(), community: v.string() })), []),
  network: v.optional(v.picklist(['partial', 'correlation']), 'partial'),
  correlationThreshold: v.optional(share, 0.2),
  minWeight: v.optional(share, 0),
  sizeBy: v.optional(v.picklist(['none', ...MEASURES]), 'none'),
  colourBy: v.optional(v.picklist(['none', 'community', ...MEASURES]), 'community'),
  /** Whether a ring round each node shows its predictability. */
  rings: v.optional(v.boolean(), false),
  /** What becomes of an edge that under `minInclusion` of a current bootstrap's resamples kept. */
  unstable: v.optional(v.picklist(['show', 'fade', 'hide']), 'show'),
  minInclusion: v.optional(share, 0.8),
  groupView: v.optional(v.picklist(['beside', 'difference']), 'beside'),
  /** The two groups of the difference view: first minus second. */
  compared: v.optional(v.tuple([index, index]), [0, 1]),
});

export type ViewChoices = v.InferOutput<typeof viewChoicesSchema>;

export function defaultViewChoices(): ViewChoices {
  return v.parse(viewChoicesSchema, {});
}
