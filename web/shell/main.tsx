import '../ui/base.css';
import './shell.css';
import { render, type JSX } from 'preact';
import { lastLinks, shown } from '../lab/state';
import { Notice } from '../ui/notice';
import { Lazy } from './lazy';
import { Link } from './link';
import logo from './logo.svg';
import { views } from './parts';
import { route } from './route';

const labs = [
  { preset: 'playground', label: 'Playground' },
  { preset: 'softmax', label: 'Softmax lab' },
  { preset: 'table', label: 'My data' },
];

function Header(): JSX.Element | null {
  const { view } = route.value;
  if (view === 'lab' && shown.value?.settings.hideText?.value === 'true') {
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
