// Times Mixed Graph beside its peers: npm run bench [-- SECTION…]. docs/performance.md gives the method.
import { availableParallelism, cpus } from 'node:os';
import { runSections } from './report.mjs';
import { bootstrap } from './speed/bootstrap.mjs';
import { estimators } from './speed/estimators.mjs';
import { path } from './speed/path.mjs';
import { polychoric, whole } from './speed/qgraph.mjs';
import { tall, wide } from './speed/size.mjs';

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
await runSections({ whole, polychoric, path, wide, tall, estimators, bootstrap });
