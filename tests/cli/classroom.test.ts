import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nnlab, nnlabJson, scratch } from '../support/program';

const lesson = 'lessons/olympiad-1.json';
const start = JSON.parse(readFileSync(lesson, 'utf8')).challenge.setup;
const playground = (more) => `https://playground.tensorflow.org/#${start}&${more}`;

test('grade reads a form’s export, and reports a bad row among the others', () => {
  const answers = scratch(
    'answers.csv',
    `Timestamp,Your name,Link,Why did it fail?
1/3/2027,Ann,"${playground('learningRate=0.03&seed=0.5')}",The steps overshoot.
1/3/2027,=Bo,"${playground('learningRate=0.03&dataset=gauss')}",@once
1/3/2027,Cy,"${playground('learningRate=fast')}",
1/3/2027,Di,"${playground('learningRate=1')}",
`,
  );
  const csv = scratch('grades.csv');
  const [ann, bo, cy, di] = nnlabJson('grade', lesson, answers, '--csv', csv).answers;
  expect(ann).toMatchObject({
    name: 'Ann',
    rules_broken: [],
    changes: 1,
    points: 2,
    error: null,
    explanation: 'The steps overshoot.',
  });
  expect(ann.pass_rate).toBeGreaterThanOrEqual(0.5);
  expect(bo).toMatchObject({ rules_broken: [expect.stringContaining('gauss')], points: 0 });
  expect(cy).toMatchObject({ error: expect.stringContaining('learningRate'), points: 0 });
  expect(di).toMatchObject({ verdict: 'misses the goal', pass_rate: 0 });
  expect(readFileSync(csv, 'utf8')).toMatch(/\n'=Bo,breaks a rule,0,0,0,,'@once,/);
  expect(nnlab('grade', lesson, answers).stdout).toMatch(/Ann +solved +1 /);
  expect(nnlab('grade', lesson, answers, '--csv', answers)).toMatchObject({ status: 2 });
});

test('grade says when it takes dates or numbers for names', () => {
  const answers = scratch('answers.csv', `Time,Link\n1/3/2027,"${playground('learningRate=1')}"\n`);
  expect(nnlab('grade', lesson, answers).stderr).toContain('"Time" stands for them');
});

test('a challenge grades the same from its link, and the students’ link has no key', () => {
  const { teachers_link, students_link } = nnlabJson('challenge', lesson);
  const answers = scratch('answers.tsv', `Ann\t${playground('learningRate=0.03')}\n`);
  expect(nnlabJson('grade', teachers_link, answers)).toEqual(nnlabJson('grade', lesson, answers));
  expect(nnlab('grade', students_link, answers).stderr).toContain('no answer key');
});

test('the olympiad’s table lands in the expected ranges', () => {
  const { rows } = nnlabJson('lesson', 'lessons/olympiad-table.json', '--seeds', '64').sections[0]
    .figure;
  expect(rows).toHaveLength(31);
  expect(rows.filter((row) => !row.middle_half.inside)).toEqual([]);
});

test.each(readdirSync('lessons'))('%s has every number that its text asks for', (name) => {
  const { sections } = nnlabJson('lesson', `lessons/${name}`, '--seeds', '2');
  for (const { text } of sections) expect(text).not.toMatch(/[{…]/);
});
