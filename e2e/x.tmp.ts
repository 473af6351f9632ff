import {POSITIONS,roomOf} from './screens/positions.ts';
for (const [n,p] of Object.entries(POSITIONS)){const t=Date.now(); try{const r=roomOf(p); if(Date.now()-t>150)console.log(n,r.inputs?.length,Date.now()-t)}catch(e){console.log(n,e.message)}}
