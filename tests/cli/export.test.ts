import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import * as ort from 'onnxruntime-web';
import { expect, test } from 'vitest';
import { nnlab, nnlabJson, scratch } from '../support/program';

ort.env.wasm.numThreads = 1;

const soils = ['clay', 'loam', 'sand'];
const plants = Array.from({ length: 80 }, (_, row) => ({
  height: 500 + 40 * (row % 2) + ((row * 7) % 30) + 0.5,
  age: row % 9 === 0 ? NaN : (row * 13) % 17,
  soil: soils[row % 3],
  kind: ['fern', '=moss'][row % 2],
}));

function csvOf(rows, columns = Object.keys(rows[0])) {
  return [columns, ...rows.map((row) => columns.map((name) => row[name]))].join('\n');
}

function exported(name, ...args) {
  const path = scratch(name);
  const { status, stderr } = nnlab('export', ...args, '--output', path);
  expect(status, stderr).toBe(0);
  return path;
}

/** The largest difference between ONNX Runtime's outputs and nnlab's, relative where above 1. */
async function onnxGap(model, table, inputs) {
  const session = await ort.InferenceSession.create(readFileSync(exported('net.onnx', model)));
  const tensor = new ort.Tensor(Float32Array.from(inputs.flat()), [
    inputs.length,
    inputs[0].length,
  ]);
  const theirs = (await session.run({ inputs: tensor })).outputs.data;
  const ours = nnlabJson('predict', model, table).predictions.flatMap((row) => row.outputs);
  expect(theirs).toHaveLength(ours.length);
  expect(new Set(ours).size).toBeGreaterThan(5);
  return Math.max(
    ...ours.map((value, at) => Math.abs(value - theirs[at]) / Math.max(1, Math.abs(value))),
  );
}

const points = Array.from({ length: 200 }, (_, at) => [6 * Math.sin(at), 6 * Math.cos(3 * at)]);
const activations = ['relu', 'tanh', 'sigmoid', 'linear', 'leakyRelu', 'elu', 'silu', 'sine'];
const heads = ['head=tanh', 'head=softmax', 'problem=regression'];

test.each([
  ...heads.flatMap((head) => activations.map((name) => `${head}&activation=${name}`)),
  'cut=x-h1.2,h1.1-h2.1&skip=y-out1,h1.3-out1,x-h2.2',
  'xSquared=true&ySquared=true&xTimesY=true&sinX=true&sinY=true&networkShape=',
  'x=false&sinX=true&regularization=L1&regularizationRate=0.003',
  'preset=softmax&dataset=islands&activation=relu,sine',
])('ONNX Runtime gives the outputs of %s', async (link) => {
  const model = exported('model.json', link, '--epochs', '30');
  const table = scratch('points.csv', ['x,y', ...points].join('\n'));
  expect(await onnxGap(model, table, points)).toBeLessThan(1e-5);
});

test.each([
  ['label=kind', (row) => [row.height, row.age, ...soils.map((soil) => +(soil === row.soil))]],
  [
    'label=height&leaveOut=soil',
    (row) => [row.age, +(row.kind === '=moss'), +(row.kind === 'fern')],
  ],
  ['leaveOut=soil&xTimesY=true&scale=stretch', (row) => [row.height, row.age]],
])('ONNX scales a table and fills its gaps, with %s', async (link, encode) => {
  const table = scratch('plants.csv', csvOf(plants));
  const model = exported('model.json', link, '--data', table);
  expect(await onnxGap(model, table, plants.map(encode))).toBeLessThan(1e-5);
});

test.each(['single', 'two-layer', 'multi-track', 'best'])(
  'ONNX carries over the tracks and centres of preset=%s',
  async (preset) => {
    const link = `preset=${preset}&positionLetter=true&letterCounts=false&adjacentPairs=false&spacedPairs=false&sameLetterPairs=false`;
    const table = exported('strings.csv', link);
    const inputs = readFileSync(table, 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) =>
        [...line.split(',')[1]].flatMap((letter) =>
          [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((each) => +(each === letter)),
        ),
      );
    expect(await onnxGap(exported('model.json', link), table, inputs)).toBeLessThan(1e-5);
  },
);

test.each(['dataset=spiral&epochs=50', 'preset=softmax&epochs=5', 'preset=best'])(
  'a saved model of %s scores the exported test rows as its run did',
  (link) => {
    const lines = readFileSync(exported('data.csv', link), 'utf8').split('\n');
    const held = scratch('held.csv', lines.filter((line) => !line.startsWith('train')).join('\n'));
    expect(nnlabJson('predict', exported('model.json', link), held).accuracy).toBeCloseTo(
      nnlabJson('train', link).runs[0].test_accuracy,
      6,
    );
  },
);

test('predict matches columns by name, or by place without a header', () => {
  const model = exported('model.json', '--data', scratch('plants.csv', csvOf(plants)));
  const outputsFor = (text) =>
    nnlabJson('predict', model, scratch('new.csv', text)).predictions.map((row) => row.outputs);
  const expected = outputsFor(csvOf(plants));
  const reordered = csvOf(plants, ['soil', 'unknown', 'age', 'height']).replace('soil', 'Soil ');
  expect(outputsFor(reordered)).toEqual(expected);
  expect(outputsFor(reordered.replaceAll(',', ';').replaceAll('.', ','))).toEqual(expected);
  expect(outputsFor(csvOf(plants.slice(1, 2)))).toEqual(expected.slice(1, 2));
  expect(outputsFor(`${plants[1].height},${plants[1].age},loam`)).toEqual(expected.slice(1, 2));

  const lacking = nnlab('predict', model, scratch('new.csv', csvOf(plants, ['height', 'soil'])));
  expect(lacking.status).toBe(2);
  expect(lacking.stderr).toContain('needs the column "age"');
});

test('predict names an unknown category, and writes no formula', () => {
  const model = exported('model.json', '--data', scratch('plants.csv', csvOf(plants)));
  const { stdout, stderr } = nnlab(
    'predict',
    model,
    scratch('new.csv', 'height,age,soil\n560,3,peat'),
  );
  expect(stdout).toMatch(/^height,age,soil,prediction,p\(=moss\),p\(fern\)\n560,3,peat,'=moss,/);
  expect(stderr).toContain('"peat" (line 2) is not a category');
});

test('a failed export leaves the old file, and no input is overwritten', () => {
  const path = scratch('model.json', 'old');
  const diverging = 'activation=linear&head=softmax&learningRate=100000';
  expect(nnlab('export', diverging, '-o', path).stderr).toContain('diverged');
  expect(readFileSync(path, 'utf8')).toBe('old');

  const table = scratch('plants.csv', csvOf(plants));
  expect(nnlab('export', '--data', table, '-o', table).status).toBe(2);
  expect(readFileSync(table, 'utf8')).toBe(csvOf(plants));
});

test('a model that is cut short or too new is refused', () => {
  const model = exported('model.json', 'epochs=1');
  const text = readFileSync(model, 'utf8');
  const onnx = scratch('net.onnx');
  writeFileSync(model, text.slice(0, -40));
  expect(nnlab('export', model, '-o', onnx).stderr).toContain('Cannot read the model as JSON');
  writeFileSync(model, text.replace('"version": 1', '"version": 2'));
  expect(nnlab('export', model, '-o', onnx).stderr).toContain('Update nnlab');
  expect(existsSync(onnx)).toBe(false);
});

test('the PyTorch script of a saved model is that of its link', () => {
  const link = 'skip=x-out1&epochs=3';
  const script = readFileSync(exported('run.py', exported('model.json', link)), 'utf8');
  expect(script).toBe(nnlab('export', link, '--format', 'pytorch').stdout);
  expect(script).toContain('return self.h2_to_out(h2) + self.inputs_to_out(inputs)');
});
