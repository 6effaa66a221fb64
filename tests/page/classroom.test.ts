import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible, phone, usePage } from '../support/browser';
import { nnlab, scratch } from '../support/program';

const open = usePage();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, label) => page.getByLabel(label, { exact: true });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a teacher writes a challenge, a student solves it, and the teacher grades it', async () => {
  const teacher = await open('?view=teach');
  await teacher.getByRole('combobox', { name: 'Learning rate' }).selectOption('10');
  await field(teacher, 'Title').fill('Too <b>fast</b>');
  await field(teacher, 'Hints, one on each line').fill('Press Step.\nLook at the rate.');
  await field(teacher, 'The learning rate is too high').check();
  await teacher.getByRole('textbox', { name: 'Most changes' }).fill('1');
  await teacher.getByRole('checkbox', { name: 'Activation' }).uncheck();
  await teacher.getByText('Leave alone: activation.').waitFor();
  await button(teacher, 'Confirm that it can be solved').click();
  await teacher.getByText('can be solved with 1 change').waitFor({ timeout: 90_000 });
  await expectAccessible(teacher);
  const file = await downloaded(teacher, 'Save the file');

  const student = await open(await field(teacher, 'Link for students').inputValue(), phone);
  await student.getByRole('heading', { name: 'Too <b>fast</b>' }).waitFor();
  expect(await student.getByRole('combobox', { name: 'Activation' }).isDisabled()).toBe(true);
  expect(await student.getByRole('tab', { name: 'Doctor' }).count()).toBe(0);
  await button(student, 'Check my fix').click();
  await student.getByText('misses the goal').waitFor();
  await button(student, 'Show a hint (2 left)').click();
  await student.getByText('Hint 1: Press Step.').waitFor();
  expect(await student.getByText('Look at the rate.').count()).toBe(0);
  await field(student, 'The learning rate is too high').check();
  expect(await student.getByText('Am I right?').count()).toBe(0);
  await field(student, 'In your own words').fill('=Túl nagy, "each" step & overshoots');
  await student.getByRole('combobox', { name: 'Learning rate' }).selectOption('0.1');
  await student.getByText('1 change of at most 1').waitFor();
  await student.reload();
  await student.getByText('1 change of at most 1').waitFor();
  await button(student, 'Check my fix').click();
  await student.getByText('solved', { exact: true }).waitFor();
  await expectAccessible(student);
  const answer = await field(student, 'Your answer').inputValue();

  const answers = `Name\tLink\nAnn\t${answer}\nBo\t${answer.replace('circle', 'gauss')}\nCy\tforgot\n`;
  await teacher.getByRole('tab', { name: 'Grade answers' }).click();
  await field(teacher, 'A name and a link in each row').fill(answers);
  await button(teacher, 'Grade').click();
  const row = (name) => teacher.getByRole('row', { name: new RegExp(`^${name}`) }).innerText();
  expect(await row('Ann')).toMatch(
    /solved\s+3\s[^]*too high[^]*=Túl nagy, "each" step & overshoots/,
  );
  expect(await row('Bo')).toMatch(/breaks a rule\s+1\s/);
  expect(await row('Cy')).toContain('not a link');
  await expectAccessible(teacher);
  const onCommandLine = nnlab(
    'grade',
    scratch('challenge.json', file),
    scratch('answers.tsv', answers),
    '--csv',
    '-',
  );
  expect(await downloaded(teacher, 'Save as CSV')).toBe(onCommandLine.stdout);
}, 180_000);

test('a first visit offers the lessons, whose figures are computed in the page', async () => {
  const page = await open();
  await page.getByRole('link', { name: 'See the lessons' }).click();
  await page.getByRole('link', { name: 'More neurons, same result' }).click();
  await button(page, 'Show the worked solution').click();
  await page.getByText('the training loss is 0.47 at a width of 1').waitFor();
  await page.getByRole('img', { name: /^tanh 8-8/ }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Playground', exact: true }).click();
  await page.getByRole('combobox', { name: 'Learning rate' }).waitFor();
  expect(await page.getByText('New here?').count()).toBe(0);
}, 60_000);

test('a crash-course link opens as a challenge', async () => {
  const page = await open(
    '#dataset=xor&networkShape=1&seed=3&hideText=true&goalTestLossMinThresholdFirst=0.2',
  );

  await page.getByText('Reach a test loss under 0.2 after 1000 epochs').waitFor();
}, 60_000);
