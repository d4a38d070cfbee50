import { wordsOf } from './names';
import type { RawColumn, RawTable } from './raw-table';

// The patterns match names as `wordsOf` gives them.

/** Headers that a program writes over its features and nowhere else: QIIME, featureCounts, GEO, MetaPhlAn, HUMAnN. */
const PROGRAM_HEADER = /^(?:#\s*(?:OTU|ASV|Feature)[ _]?ID|ID_REF|#?\s*clade_name|#\s*(?:Gene Family|Pathway))$/i;
/** Headers that also stand over a list of genes with their properties, whose rows are cases. */
const FEATURE_HEADER =
  /^(?:(?:gene|transcript|probe(?: ?set)?|feature|z?otu|asv|taxon|taxa|protein|metabolite|mi ?rna|ensembl(?: gene)?|entrez(?: gene)?)s?(?: ?(?:ids?|names?|symbols?))?|(?:hugo|hgnc) symbol|tracking id|target id)$/;
/** Headers that say nothing, so that the names under them must. */
const NEUTRAL_HEADER = /^(?:|x|id|name|row ?names?|unnamed 0)$/;
/** Ensembl, RefSeq, Affymetrix, Illumina, methylation, miRBase, Arabidopsis, FlyBase and amplicon identifiers. */
const FEATURE_NAME =
  /^(?:ENS[A-Z]*[GTP]\d{6}|[NX][MR]_\d{4}|\S+_at$|ILMN_\d|cg\d{8}$|[a-z]{3}-(?:miR|let)-|AT[1-5CM]G\d{5}|FBgn\d|(?:z?OTU|ASV)[_ .-]?\d+$|[kd]__)/i;
/** Columns that describe a feature and are no sample, whether or not they hold numbers. */
const ANNOTATION =
  /^(?:chr(?:om(?:osome)?)?|start|end|strand|(?:gene |effective )?length|taxonomy|consensus ?lineage|confidence|description|(?:ncbi|clade) tax ?id|entrez(?: gene)?(?: ?id)?|gene ?(?:id|name|symbol|(?:bio)?type)|total|sum)$/;
/** Annotations that say what a feature is, and so make its label. */
const LABEL = /taxonomy|lineage|symbol|name|description/i;
/** Rows in which HTSeq and STAR count the reads that belong to no feature. */
const TALLY =
  /^(?:__(?:no_feature|ambiguous|too_low_aQual|not_aligned|alignment_not_unique)|N_(?:unmapped|multimapping|noFeature|ambiguous))$/;
/** Columns of a table of test results. */
const STATISTIC = /(?:^| )(?:log ?2? ?(?:fc|fold ?change)|p ?val(?:ue)?|p ?adj|fdr|q ?val(?:ue)?|base ?mean)(?: |$)/;

const INSPECTED_ROWS = 1000;
const MANY_SAMPLES = 16;
/** Samples of one assay are alike: the middle four fifths of their mean sizes lie within this factor. */
const SAMPLE_SPREAD = 20;

export function namesFeatures(header: string): boolean {
  return PROGRAM_HEADER.test(header.trim()) || FEATURE_HEADER.test(wordsOf(header));
}

export function mayNameFeatures(header: string): boolean {
  return namesFeatures(header) || NEUTRAL_HEADER.test(wordsOf(header));
}

export function mayLabelFeatures(header: string): boolean {
  return LABEL.test(header);
}

export function isAnnotation({ name }: RawColumn): boolean {
  return ANNOTATION.test(wordsOf(name));
}

export function isTally(feature: string): boolean {
  return TALLY.test(feature);
}

export function holdsNumbers({ store }: RawColumn, rows: number): boolean {
  let balance = 0;
  for (let row = 0; row < rows; row++) {
    if (!Number.isNaN(store.values[row])) balance += 10;
    else if (store.textAt(row)) balance--;
  }
  return balance > 0;
}

/** Whether each row is a gene, a taxon or the like, and each column after the first a sample or an annotation. */
export function hasFeaturesInRows({ rows, columns: [first, ...rest] }: RawTable): boolean {
  if (!first || !mayNameFeatures(first.name)) return false;
  if (PROGRAM_HEADER.test(first.name.trim())) return true;
  if (first.name === 'Geneid' && rest[0]?.name === 'Chr') return true;

  const inspected = Math.min(rows, INSPECTED_ROWS);
  const header = wordsOf(first.name);
  // Numbers under "protein" are grams of it.
  if (holdsNumbers(first, inspected) && !/ids?$/.test(header)) return false;
  const names = Array.from({ length: inspected }, (_, row) => first.store.nameAt(row));
  if (new Set(names).size < 0.8 * inspected || rest.some(({ name }) => STATISTIC.test(wordsOf(name)))) return false;
  const samples = rest.filter((column) => !isAnnotation(column) && holdsNumbers(column, inspected));
  const hasIdentifiers = names.filter((name) => FEATURE_NAME.test(name)).length > inspected / 2;
  // Under a header alone, a few columns may be traits of the taxa, unless they are numbered as replicates are.
  const areSamples =
    samples.length >= MANY_SAMPLES || samples.filter(({ name }) => /\d/.test(name)).length > samples.length / 2;
  return (hasIdentifiers || (FEATURE_HEADER.test(header) && areSamples)) && areAlike(samples, rows);
}

function areAlike(samples: readonly RawColumn[], rows: number): boolean {
  const sizes = samples
    .map(({ store }) => store.values.subarray(0, rows).reduce((sum, value) => sum + (Math.abs(value) || 0), 0))
    .sort((a, b) => a - b);
  const tenth = Math.floor(sizes.length / 10);
  return sizes.length >= 4 && sizes[sizes.length - 1 - tenth] <= SAMPLE_SPREAD * sizes[tenth];
}
