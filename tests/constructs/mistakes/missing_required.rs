// E0063.*missing field `volumetype`
use otc::types::node_template::*;

pub fn mistake() {
    let _ = required::RootVolume { size: 40.into() };
}
