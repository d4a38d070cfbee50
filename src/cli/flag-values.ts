// Parsers of single flags' values. Commander puts the flag and the value before their messages.
import { InvalidArgumentError } from 'commander';
import { type Options, resolveOptions } from '../core/options';
import { parseList, SEPARATOR_WORDS } from '../formats/flag-syntax';
import { listed } from '../wording';
import { EXPORT_CHOICES, type ExportChoice } from '../workflow/finishing';

/** Commander cannot store null, so "none" stays a word until the options are resolved. */
export function optionValue(name: keyof Options): (text: string) => number | 'none' {
  return (text) => {
    try {
      resolveOptions({ [name]: text === 'none' ? null : numberOf(text) });
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message.replace(name, 'It').replace(/, not .*/, '.'));
    }
    return text === 'none' ? text : numberOf(text);
  };
}

export function wholeNumber(min: number, max: number = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    const value = numberOf(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function numberWithin(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = numberOf(text);
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };
}

export const share = numberWithin(0, 1);

export function pathPoint(text: string): number | 'best' {
  if (text === 'best') return text;
  const index = numberOf(text);
  if (Number.isInteger(index) && index >= 0) return index;
  throw new InvalidArgumentError('It must be a whole number from 0, or "best".');
}

export function separator(text: string): string {
  const character = text === '\\t' ? '\t' : (SEPARATOR_WORDS.get(text) ?? text);
  if (character.length === 1 && !/["\r\n]/.test(character)) return character;
  throw new InvalidArgumentError(`It must be one character, or one of ${[...SEPARATOR_WORDS.keys()].join(', ')}.`);
}

export function exportChoices(text: string, earlier: readonly ExportChoice[] = []): ExportChoice[] {
  const choices = parseList(text.toLowerCase()) as ExportChoice[];
  if (choices.length && choices.every((choice) => EXPORT_CHOICES.includes(choice))) return [...earlier, ...choices];
  throw new InvalidArgumentError(`Choose from ${listed(EXPORT_CHOICES)}. PNG is exported from the editor.`);
}

export function exportNames(text: string, earlier: readonly string[] = []): string[] {
  const names = parseList(text);
  if (names.length) return [...earlier, ...names];
  throw new InvalidArgumentError('It must name at least one export.');
}

/** For a flag that may be given many times. */
export function each(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function numberOf(text: string): number {
  return text.trim() ? Number(text) : NaN;
}
