// A study's entry page. It loads neither the core nor the lab, and links to nothing.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { CopyButton } from '../ui/buttons';
import { Notice, Problem } from '../ui/notice';
import { EndScreen } from './ending';
import { Instructions } from './instructions';
import { mount } from './mount';
import { persist } from './server';
import { Trials } from './trials';
import type { Ending, Marked, Outline, Question } from './types';
import { randomToken } from './words';

interface Progress {
  question: Question | null;
  code: string | null;
}

const query = new URLSearchParams(location.search);
const study = query.get('study') ?? '';
const participant =
  ['participant', 'PROLIFIC_PID', 'workerId', 'id'].map((key) => query.get(key)).find(Boolean) ??
  '';
/** Mechanical Turk shows a task this way before a worker accepts it. */
const previewing = query.get('assignmentId') === 'ASSIGNMENT_ID_NOT_AVAILABLE';

const outline = signal<(Outline & { name: string; open: boolean }) | undefined>(undefined);
const progress = signal<Progress | undefined>(undefined);
const ending = signal<Ending | undefined>(undefined);
const problem = signal('');
const delayed = signal(false);

// A page in another site's frame may be denied storage. The tab's history outlasts a reload too.
const tokenKey = `nnlab.sitting ${study} ${participant}`;

function storedToken(): string | null {
  try {
    return localStorage.getItem(tokenKey);
  } catch {
    return history.state as string | null;
  }
}

function storeToken(value: string): void {
  try {
    localStorage.setItem(tokenKey, value);
  } catch {
    history.replaceState(value, '');
  }
}

let token = storedToken();
let latest: Progress;

const call = <Value,>(path: string, body: object = {}): Promise<Value> =>
  persist(path, { study, token, ...body }, (late) => (delayed.value = late));

const fail = (error: Error): void => void (problem.value = error.message);

async function show(reached: Progress): Promise<void> {
  progress.value = reached;
  if (reached.code) ending.value = await call('ending');
}

async function start(): Promise<void> {
  token ||= storedToken() || randomToken();
  storeToken(token);
  problem.value = '';
  await show(await call('start', { participant }));
}

async function open(): Promise<void> {
  const found = await call<NonNullable<typeof outline.value>>('outline');
  document.title = found.name;
  const resumed = token ? start() : undefined;
  outline.value = found;
  await resumed;
}

function nextPerson(): void {
  storeToken('');
  location.reload();
}

function Opening({ test }: { test: Outline & { open: boolean } }): JSX.Element {
  if (!test.open) return <Notice kind="warning">This study is closed.</Notice>;
  return (
    <section class="card stack">
      <Instructions outline={test} />
      <div class="row">
        <button class="primary start" disabled={previewing} onClick={() => start().catch(fail)}>
          {previewing ? 'Accept the task to start' : 'Start'}
        </button>
      </div>
      <p class="fine">
        The study keeps your answers and their times
        {participant && (
          <>
            , with your id, <code>{participant}</code>
          </>
        )}
        . It does not keep your IP address. If you reload the page, you carry on where you were.
      </p>
    </section>
  );
}

function Finished({ test, code }: { test: Outline; code: string }): JSX.Element {
  return (
    <>
      <section class="card row apart">
        <dl class="stat">
          <dt>Thank you. Your answers are saved, and your completion code is</dt>
          <dd class="completion-code">{code}</dd>
        </dl>
        <CopyButton text={code}>Copy the code</CopyButton>
      </section>
      {ending.value ? (
        <EndScreen outline={test} ending={ending.value} />
      ) : (
        <p class="muted">The networks are taking your test…</p>
      )}
      {!participant && (
        <div class="row">
          <button
            class="quiet"
            onClick={() =>
              confirm('Clear this result and its code from this browser?') && nextPerson()
            }
          >
            Hand over to the next person
          </button>
        </div>
      )}
    </>
  );
}

function Stage({ test }: { test: Outline & { open: boolean } }): JSX.Element | null {
  if (!progress.value) return token && !problem.value ? null : <Opening test={test} />;
  const { question, code } = progress.value;
  if (!question) return <Finished test={test} code={code!} />;
  const answer = async (number: number, choice: number, milliseconds: number): Promise<Marked> =>
    (latest = await call<Marked & Progress>('answer', { number, choice, milliseconds }));
  return (
    <section class="card">
      <Trials
        names={test.names}
        first={question}
        answer={answer}
        onError={fail}
        onEnd={() => show(latest).catch(fail)}
      />
    </section>
  );
}

function Participant(): JSX.Element {
  return (
    <div class="study stack">
      <h1>{outline.value?.name ?? 'Study'}</h1>
      {outline.value && <Stage test={outline.value} />}
      {delayed.value && (
        <Notice kind="warning">Waiting for the server. Stay on this page: it keeps trying.</Notice>
      )}
      <Problem>{problem.value}</Problem>
    </div>
  );
}

mount(<Participant />);
if (study) open().catch(fail);
else problem.value = 'This address names no study. Ask for the whole address.';
