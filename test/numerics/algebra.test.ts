import { determinant, EigenvalueDecomposition, inverse, Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { DenseMatrix, eigenvaluesExceed, inverseOf } from '../../src/numerics/dense';
import { raiseEigenvalues } from '../../src/numerics/eigen';
import { scoped } from '../../src/numerics/kernels';
import { Pattern } from '../../src/numerics/pattern';
import { SparseFactor } from '../../src/numerics/sparse';
import { expectClose } from '../close';
import { randomSource } from '../simulate.mjs';

const flat = (matrix: Matrix) => Float64Array.from(matrix.to1DArray());
const eigen = (matrix: Matrix) => new EigenvalueDecomposition(matrix, { assumeSymmetric: true });

function symmetric(size: number, shift: number) {
  const half = Matrix.random(size, size, { random: randomSource(size).normal }).div(Math.sqrt(size));
  return half
    .transpose()
    .add(half)
    .add(Matrix.eye(size, size, shift));
}

function raisedByOracle(matrix: Matrix) {
  const { realEigenvalues, eigenvectorMatrix: vectors } = eigen(matrix);
  return vectors.mmul(Matrix.diag(realEigenvalues.map((value) => Math.max(value, 0.01)))).mmul(vectors.transpose());
}

// The sizes straddle the kernels' blocks of 4, 16 and 32.
describe.each([1, 2, 5, 16, 33, 64, 81])('size %d, against ml-matrix', (size) => {
  test('inverse and log determinant', () => {
    const matrix = symmetric(size, 5);
    const eigenvalues = eigen(matrix).realEigenvalues;
    expectClose(inverseOf(flat(matrix))!, flat(inverse(matrix)), 1e-13);
    expectClose(
      scoped(() => DenseMatrix.from(flat(matrix)).factor()),
      eigenvalues.reduce((sum, value) => sum + Math.log(value), 0),
      1e-11,
    );
    expect([-1e-9, 1e-9].map((gap) => eigenvaluesExceed(flat(matrix), Math.min(...eigenvalues) + gap))).toEqual([
      true,
      false,
    ]);
  });

  test('raising eigenvalues', () => {
    expectClose(raiseEigenvalues(flat(symmetric(size, 0)), 0.01), flat(raisedByOracle(symmetric(size, 0))), 1e-12);
  });

  test.each([false, true])('sandwich product, in doubles: %s', (wide) => {
    const random = randomSource(3);
    const entries = [...Array(size * size).keys()]
      .map((code) => [Math.floor(code / size), code % size, random.normal()])
      .filter(([i, j]) => i === j || (i < j && random.uniform() < 0.3));
    const [outer, inner] = [symmetric(size, 0), Matrix.zeros(size, size)];
    for (const [i, j, value] of entries) inner.set(i, j, value).set(j, i, value);
    const expected = outer.mmul(inner).mmul(outer);
    scoped(() => {
      const [rows, columns] = [0, 1].map((end) => Int32Array.from(entries, (entry) => entry[end]));
      const pattern = new Pattern(size, rows, columns, wide);
      const [x, scales, out] = [pattern.vector(1), pattern.vector(1).fill(2), pattern.vector(1)];
      x.set(entries.map((entry) => entry[2]));
      pattern.sandwich(pattern.outerFromDense(DenseMatrix.from(flat(outer))), x, scales, out, 0);
      expectClose(
        out,
        entries.map(([i, j]) => 2 * expected.get(i, j)),
        wide ? 1e-12 : 1e-4,
      );
    });
  });
});

test.each([
  ['all ones', Matrix.ones(40, 40)],
  ['diagonal', Matrix.diag([1, -1, 0, 1, -1])],
  ['two equal blocks', Matrix.eye(2).kroneckerProduct(symmetric(9, 0))],
])('raising repeated eigenvalues: %s', (_, matrix) => {
  expectClose(raiseEigenvalues(flat(matrix), 0.01), flat(raisedByOracle(matrix)), 1e-12);
});

test.each([
  ['a null space of half the size', (i: number) => (i < 29 ? 0 : i / 10)],
  ['a null space of most of it', (i: number) => (i < 50 ? 0 : i / 10)],
  ['a tight cluster', (i: number) => (i < 29 ? -1 + i * 1e-14 : 1)],
  ['close pairs', (i: number) => (i >> 1) / 15 - 1 + (i % 2) * 1e-12],
])('raising a known spectrum: %s', (_, eigenvalue) => {
  const { eigenvectorMatrix: vectors } = eigen(symmetric(60, 0));
  const [given, raised] = [-Infinity, 0.01].map((floor) => {
    const values = Array.from({ length: 60 }, (_, i) => Math.max(floor, eigenvalue(i)));
    return flat(vectors.mmul(Matrix.diag(values)).mmul(vectors.transpose()));
  });
  expectClose(raiseEigenvalues(given, 0.01), raised, 1e-12);
});

test('raising eigenvalues of a matrix that is reduced in several strips', () => {
  expectClose(raiseEigenvalues(flat(symmetric(140, 0)), 0.01), flat(raisedByOracle(symmetric(140, 0))), 1e-12);
});

test.each([0, 1, 4, 12, 40])(
  'a sparse factor gives the determinant and the inverse, with %d links a variable',
  (links) => {
    const size = 150;
    const { integer, uniform } = randomSource(links);
    const matrix = Matrix.eye(size).mul(3 + links);
    for (let link = 0; link < links * size; link++) {
      const [i, j, value] = [integer(size), integer(size), uniform(-1, 1)];
      if (i !== j) matrix.set(i, j, value).set(j, i, value);
    }
    const codes = Int32Array.from(matrix.to1DArray().keys()).filter((code) => code % size >= Math.floor(code / size));
    const [rows, columns] = [codes.map((code) => code / size), codes.map((code) => code % size)];
    const values = Float64Array.from(codes, (_, entry) => matrix.get(rows[entry], columns[entry]));
    scoped(() => {
      const factor = new SparseFactor(size);
      expectClose(factor.factor(rows, columns, values), Math.log(determinant(matrix)), 1e-9);
      factor.invert();
      expectClose(factor.matrix.toRows(), inverse(matrix).to1DArray(), 1e-12);
      expect(factor.factor(rows, columns, values.with(0, -1))).toBeNaN();
    });
  },
);
