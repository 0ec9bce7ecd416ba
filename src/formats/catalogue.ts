import app from '../../assets/text/en.app.json';
import rest from '../../assets/text/en.json';

export default { ...rest, ...app };
