import '../ui/base.css';
import './study.css';
import { type JSX, render } from 'preact';

/** Starts one of the server's two pages, which stand apart from the lab. */
export function mount(page: JSX.Element): void {
  render(page, document.body.appendChild(document.createElement('main')));
}
