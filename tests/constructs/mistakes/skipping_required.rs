// E0599.*no function or associated item named `default`
use otc::types::node_template::*;

pub fn mistake() {
    let _ = RootVolume::default();
}
