export { estimate, estimateFile, estimateMatrix } from './library/estimate';
export { resample } from './library/resample';
export { empiricalCorrelation, empiricalCovariance, latentCorrelation, latentCovariance } from './library/matrices';
export { correlatePair, normalScores, polychoric, polychoricML, polyserial, spearman } from './library/pairs';
export { graphicalLasso, graphicalLassoPath, selectByEbic } from './library/lasso';
export { Graph } from './library/graph';
export { InputError } from './table/input-error';

export type { Options, Preset } from './core/options';
export type { EdgeWeight } from './core/settings';
export type { FullPolychoric, PairDetail } from './core/types';
export type * from './formats/result-types';
export type { Cell, Data, MatrixLike } from './library/data';
export type { EstimateOptions, FileOptions, MatrixOptions, ResampleOptions } from './library/estimate-options';
export type { GraphEdge } from './library/graph';
export type { LassoFit, LassoOptions, LassoPath, LassoPoint } from './library/lasso';
export type { CorrelationOptions, NamedMatrix } from './library/matrices';
export type { Numbers } from './library/numeric-column';
export type { ColumnChoice, Kind, Note, TableFormat, Variable } from './table/types';
