// What the view and the palette can ask for beyond the analysis itself.
import { env, window, workspace } from 'vscode';
import { shellNamed } from '../../formats/shell';
import { withChoices } from '../../workflow/choices';
import { TEXT_EXTENSIONS } from '../../table/file-kinds';
import type { AnalysisDocument } from '../analysis-document';
import { fileJob } from '../files/file-job';
import { folderOf } from '../files/uris';
import { absentColumns } from '../session/choices';

/** Goes through the editor, as Ctrl+S does, so that it clears the tab's dirty mark. */
export async function saveResults({ uri }: AnalysisDocument): Promise<void> {
  await workspace.save(uri);
}

export async function copyText({ session }: AnalysisDocument, what: 'methods' | 'command'): Promise<void> {
  const analysis = await session.analysis();
  const text = what === 'methods' ? fileJob(what, analysis) : fileJob(what, analysis, shellNamed(env.shell));
  await env.clipboard.writeText(await text);
  void window.showInformationMessage(`Copied the ${what === 'methods' ? 'methods text' : 'command line'}.`);
}

export async function loadEdgeWeights({ session, uri }: AnalysisDocument): Promise<void> {
  const picked = await window.showOpenDialog({
    title: 'Edge weights, with the columns source, target and weight',
    defaultUri: folderOf(uri),
    filters: { Tables: TEXT_EXTENSIONS },
  });
  if (!picked) return;
  const edgeWeights = await fileJob('readEdgeWeights', await workspace.fs.readFile(picked[0]));
  const { settings, table } = session.store.state;
  const [stray] = table ? absentColumns({ ...settings, edgeWeights }, table) : [];
  if (stray) throw new Error(`The edge weights name "${stray}", which is not a column of the data.`);
  session.changeSettings(withChoices(settings, { edgeWeights }, []), 'Load edge weights');
}
