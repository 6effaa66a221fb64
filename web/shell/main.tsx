import '../ui/base.css';
import './shell.css';
import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { isOn, lastLinks, shown } from '../lab/state';
import { Notice } from '../ui/notice';
import { Lazy } from './lazy';
import { Link } from './link';
import { views } from './parts';
import { route } from './route';
import logo from './logo.svg';

const labs = [
  { preset: 'playground', label: 'Playground' },
  { preset: 'softmax', label: 'Softmax lab' },
  { preset: 'table', label: 'My data' },
];

function Header(): JSX.Element | null {
  const { view } = route.value;
  if (view === 'lab' && isOn('hideText')) {
    return <h1 class="unseen">nnlab</h1>;
  }
  return (
    <header class="top">
      <h1>
        <img src={logo} alt="" width="26" height="26" />
        nnlab
      </h1>
      <nav aria-label="Parts of nnlab">
        {labs.map(({ preset, label }) => (
          <Link
            key={preset}
            view="lab"
            hash={lastLinks.value[preset] ?? `#preset=${preset}`}
            current={view === 'lab' && shown.value?.preset === preset}
          >
            {label}
          </Link>
        ))}
        {views
          .filter(({ label }) => label)
          .map(({ name, label }) => (
            <Link key={name} view={name} current={view === name}>
              {label}
            </Link>
          ))}
      </nav>
    </header>
  );
}

function App(): JSX.Element {
  const view = views.find(({ name }) => name === route.value.view);
  const title =
    view?.name === 'lab'
      ? labs.find(({ preset }) => preset === shown.value?.preset)?.label
      : view?.label;
  useEffect(() => void (document.title = title ? `${title} · nnlab` : 'nnlab'), [title]);
  return (
    <>
      <Header />
      <main>
        {view ? (
          <Lazy load={view.load} />
        ) : (
          <Notice kind="error">
            There is no such page. <Link view="lab">Open the Playground</Link>
          </Notice>
        )}
      </main>
    </>
  );
}

render(<App />, document.getElementById('app')!);
