import app from '../../assets/text/en.app.json';
import rest from '../../assets/text/en.json';
import saves from '../../assets/text/en.saves.json';

export default { ...rest, ...app, ...saves };
