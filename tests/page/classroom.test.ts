import { expect, test } from 'vitest';
import { expectAccessible, phone, usePage } from '../support/browser';
import { button, field, give, openTab, saved } from '../support/lab';
import { nnlab, nnlabJson, scratch } from '../support/program';
import { workbookOf } from '../support/workbook';

const open = usePage();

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
  const file = await saved(teacher, 'Save the file');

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
  expect(await saved(teacher, 'Save as CSV')).toBe(onCommandLine.stdout);
});

test('a coach keeps several challenges, and grades with the one that is chosen', async () => {
  const page = await open('?view=teach', {
    ...phone,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const titles = () =>
    expect.poll(() => field(page, 'Your challenges').locator('option').allTextContents());
  for (const title of ['The loss that will not fall', 'Two faults at once']) {
    await field(page, 'Add an olympiad setup').selectOption(title);
    await expect.poll(() => field(page, 'Title').inputValue()).toBe(title);
  }
  await field(page, 'Title').fill('Second');
  await page.reload();
  await titles().toEqual(['1. The loss that will not fall', '2. Second']);
  await field(page, 'Your challenges').selectOption({ index: 0 });
  await expect.poll(() => field(page, 'Learning rate').first().inputValue()).toBe('3');
  await button(page, 'Neuron out1').click();
  await button(page, 'Inspect out1').click();
  await button(page, 'Make one update').waitFor();
  await button(page, 'Copy link').click();
  const setup = await page.evaluate('navigator.clipboard.readText()');
  expect(setup).toMatch(/#.*dataset=spiral.*learningRate=3&/);

  await openTab(page, 'Grade answers');
  const answers = `Név;Link\nÉva;${setup.replace('Rate=3', 'Rate=0.03')}\n`;
  await give(page, scratch('form.csv', Buffer.from(answers, 'latin1')), 'Open a CSV or .xlsx file');
  await page.getByText('is not UTF-8 text').waitFor();
  await page.getByText('Columns and encoding', { exact: true }).click();
  await field(page, 'Encoding').selectOption('windows-1250');
  await button(page, 'Grade').click();
  await page.getByRole('row', { name: /^Éva.*solved/ }).waitFor();
  expect(await field(page, 'Grades').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expectAccessible(page);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Delete').click();
  await titles().toEqual(['1. Second']);
});

test.each([
  [{ allowed: { learningRate: ['10', '0.2'] } }, 'Learning rate from 10 to 0.2.'],
  [
    {
      setup: 'networkShape=1&epochs=60&learningRate=0.1',
      locked: ['networkShape'],
      most_changes: 2,
    },
    /x₁².*x₂²/,
  ],
])("the doctor's fix keeps to a challenge's rules: %j", async (rules, fix) => {
  const challenge = {
    nnlab_challenge: 1,
    setup: 'dataset=circle&epochs=40&learningRate=10&seed=7',
    goal: 'test_loss<=0.1',
    most_changes: 1,
    doctor: true,
    ...rules,
  };
  const { students_link } = nnlabJson('challenge', scratch('c.json', JSON.stringify(challenge)));
  const page = await open(students_link);
  await page.getByRole('img', { name: 'Loss', exact: true }).getByText(/^goal/).waitFor();
  await openTab(page, 'Doctor');
  await button(page, 'Find a fix').click();
  await page.getByText(fix).waitFor();
  await button(page, 'Apply this fix').click();
  await button(page, 'Check my fix').click();
  await page.getByText('solved', { exact: true }).waitFor();
});

const tooFast = JSON.stringify({
  nnlab_challenge: 1,
  title: 'Too fast',
  setup: 'dataset=circle&epochs=100&learningRate=10&seed=7',
  goal: 'test_loss<=0.1',
});

test("a challenge's link and an answer's open from the lab's box, and Back undoes a change", async () => {
  const page = await open();
  const paste = async (link) => {
    await field(page, 'Open a link').fill(link);
    await page.keyboard.press('Enter');
  };
  await paste(
    ` ${page.url().split('#')[0]}?view=challenge${nnlabJson('challenge', scratch('c.json', tooFast)).students_link.replace(/^[^#]*/, '')} `,
  );
  await page.getByRole('heading', { name: 'Too fast' }).waitFor();
  const address = page.url();
  await field(page, 'Learning rate').selectOption('0.1');
  await page.getByText('Learning rate from 10 to 0.1').waitFor();
  await button(page, 'Undo all changes').click();
  await page.getByText('0 changes').waitFor();
  await page.goBack();
  await page.getByText('Learning rate from 10 to 0.1').waitFor();
  await page.goBack();
  await page.getByText('0 changes').waitFor();
  expect(await field(page, 'Learning rate').inputValue()).toBe('10');
  expect(page.url()).toBe(address);

  const answer = await field(page, 'Your answer').inputValue();
  await page.goBack();
  await paste(answer);
  await page.getByRole('heading', { name: 'An answer to a challenge' }).waitFor();
});

test("a workbook's answers get the grades of the same cells as text", async () => {
  const challenge = scratch('c.json', tooFast);
  const cells = [
    ['Number', 'Name', 'Link', 'Why'],
    [1, 'Éva, B', 'dataset=circle&networkShape=4,2&learningRate=0.1', 'Steps <too> long'],
    [2, 'Bo', 'dataset=gauss&learningRate=0.1', 'Easier'],
  ];
  const page = await open('?view=teach#grade');
  await give(page, challenge, 'Open a file');
  await page.getByRole('heading', { name: 'Too fast' }).waitFor();
  await give(page, scratch('form.xlsx', workbookOf(cells)), 'Open a CSV or .xlsx file');
  await button(page, 'Grade').click();
  await page.getByRole('row', { name: /^Éva, B solved/ }).waitFor();
  const text = scratch('form.tsv', cells.map((row) => row.join('\t')).join('\n'));
  expect(await saved(page, 'Save as CSV')).toBe(
    nnlab('grade', challenge, text, '--csv', '-').stdout,
  );
});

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
});

test('a crash-course link opens as a challenge', async () => {
  const page = await open(
    '#dataset=xor&networkShape=1&seed=3&hideText=true&goalTestLossMinThresholdFirst=0.2',
  );

  await page.getByText('Reach a test loss under 0.2 after 1000 epochs').waitFor();
});
