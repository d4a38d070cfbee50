import { concavityOf, type Options } from '../options';

/** A concave penalty on an edge of some size, where L1's slope would be `limit`. */
export interface ConcavePenalty {
  /** The slope is zero from this many limits on. */
  readonly reach: number;
  value(size: number, limit: number): number;
  slope(size: number, limit: number): number;
  /** How fast the slope falls. */
  bend(size: number, limit: number): number;
}

/** MCP or SCAD; undefined for the penalties that are linear in an edge's size. */
export function concavePenaltyOf(options: Pick<Options, 'penalty' | 'concavity'>): ConcavePenalty | undefined {
  if (options.penalty !== 'mcp' && options.penalty !== 'scad') return undefined;
  // Both have L1's slope up to a knee, from which it falls evenly to zero. MCP's knee is at zero, SCAD's at the limit.
  const knee = options.penalty === 'scad' ? 1 : 0;
  const reach = concavityOf(options);
  const fall = 1 / (reach - knee);
  const pastKnee = (size: number, limit: number): number => Math.max(0, Math.min(size, reach * limit) - knee * limit);
  return {
    reach,
    value: (size, limit) => limit * Math.min(size, reach * limit) - (fall * pastKnee(size, limit) ** 2) / 2,
    slope: (size, limit) => (size >= reach * limit ? 0 : limit - fall * pastKnee(size, limit)),
    bend: (size, limit) => (size > knee * limit && size < reach * limit ? fall : 0),
  };
}
