import { html } from 'lit-html';
import { section } from '../../controls/content';
import type { Panel } from '../panel';

export const overviewPanel: Panel = {
  id: 'overview',
  title: 'Overview',
  available: () => true,
  create: (store) => () =>
    section('Notes', html`${store.state.estimate?.notes.map(({ message }) => html`<p>${message}</p>`)}`),
};
