import * as v from 'valibot';

const finite = v.pipe(v.number(), v.finite());
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** What the user chose about the drawing. None of it changes an estimate. Every field has a default. */
export const viewChoicesSchema = v.object({
  /** The path point shown; null follows the eBIC minimum. */
  point: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0))), null),
  layout: v.optional(v.picklist(['force', 'circle', 'community']), 'force'),
  positions: v.optional(v.array(v.object({ name: v.string(), x: finite, y: finite, pinned: v.boolean() })), []),
  /** Communities that the user assigned. The other nodes keep their detected one. */
  communities: v.optional(v.array(v.object({ name: v.string(), community: v.string() })), []),
  network: v.optional(v.picklist(['partial', 'correlation']), 'partial'),
  correlationThreshold: v.optional(share, 0.3),
  minWeight: v.optional(share, 0),
});

export type ViewChoices = v.InferOutput<typeof viewChoicesSchema>;

export function defaultViewChoices(): ViewChoices {
  return v.parse(viewChoicesSchema, {});
}
