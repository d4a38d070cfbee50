import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { simulate, simulateGroups, toCsv } from '../test/simulate.mjs';
import { runPeer } from './peers.mjs';

const FOLDER = process.env.BENCH_TABLES ?? '.cache/tables';

const paper = { strength: 0.15, oneSign: true };
const tall = { columns: 30, edges: 40 };
const SIMULATED = {
  'paper-250': { ...paper, rows: 200, columns: 250, edges: 250 },
  'paper-750': { ...paper, rows: 300, columns: 750, edges: 750 },
  'omics-2000': { rows: 500, columns: 2000, edges: 2000, strength: 0.2 },
  tall: { ...tall, rows: 1_000_000 },
  'tall-tenth': { ...tall, rows: 100_000 },
  'tall-missing': { ...tall, rows: 1_000_000, missing: 0.2 },
  'tall-missing-tenth': { ...tall, rows: 100_000, missing: 0.2 },
  'groups-30': { groups: 2, rows: 500, columns: 30, edges: 36, own: 4 },
  'groups-300': { groups: 2, rows: 500, columns: 300, edges: 270, own: 30, strength: 0.2 },
};

/** The table's file, which is simulated, or exported from an R package, the first time. */
export function tableFile(name) {
  const file = `${FOLDER}/${name}.csv`;
  if (existsSync(file)) return file;
  mkdirSync(FOLDER, { recursive: true });
  const scenario = SIMULATED[name];
  if (scenario) writeFileSync(file, toCsv((scenario.groups ? simulateGroups : simulate)(scenario).data));
  else runPeer('export', [name, file]);
  return file;
}

/** Its columns by name, as a program would hold them. */
export function tableColumns(name) {
  const [names, ...rows] = Papa.parse(readFileSync(tableFile(name), 'utf8').trim(), { dynamicTyping: true }).data;
  return Object.fromEntries(names.map((column, at) => [column, rows.map((row) => row[at])]));
}

export function writeMatrix(name, { names, matrix }) {
  const file = `${FOLDER}/${name}.matrix.csv`;
  writeFileSync(file, Papa.unparse([names, ...matrix]));
  return file;
}
