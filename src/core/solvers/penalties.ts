import { concavityOf, type Options } from '../options';
import type { Slope } from './problem';

/** The slope of MCP or SCAD; undefined for the penalties that are linear in an edge's size. */
export function slopeOf(options: Pick<Options, 'penalty' | 'concavity'>): Slope | undefined {
  const a = concavityOf(options);
  if (options.penalty === 'mcp') return (size, limit) => Math.max(limit - size / a, 0);
  if (options.penalty === 'scad')
    return (size, limit) => (size <= limit ? limit : Math.max(a * limit - size, 0) / (a - 1));
  return undefined;
}
