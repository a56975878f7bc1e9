//! One program for both schema styles, whose plans must hold the same values.

macro_rules! program {
    ($module:ident, $constructs:ident) => {
        pub mod $module {
            use specform_constructs::Error;
            use $constructs::prelude::*;
            use $constructs::provider::{self, Settings};
            use $constructs::resources::shape::{self, Grid, Shape, Timeouts};
            use $constructs::types::part::{Cover, Part, Screws, Tier, required};

            fn shape(name: impl Into<Value<String>>) -> Shape {
                Shape::new(shape::required::Shape { name: name.into() })
            }

            fn part(size: impl Into<Value<i64>>) -> Part {
                Part::new(required::Part { size: size.into() })
            }

            pub fn program(stack: &mut Stack) -> Result<(), Error> {
                let settings = Settings::new().with_endpoint("http://127.0.0.1:9/");
                stack.provider(settings.clone())?;
                let login = provider::required::Login { user: "me".into() };
                let other = stack.provider_alias("other", settings.with_login(login))?;

                let full = part(1)
                    .with_tier(Tier::Fast)
                    .with_cover(Cover::new().with_colour("red"))
                    .with_screws([Screws::new().with_length(-1.5), Screws::new().with_length(2.0)]);
                let mut config = shape("first")
                    .with_labels([("//", "kept"), ("${key}", "%{value}")])
                    .with_one(part(7))
                    .with_many([full.clone(), part(2)])
                    .with_distinct([part(3)])
                    .with_named([("a", full.clone()), ("b", part(4))])
                    .with_grid([[Grid::new().with_size(5)]])
                    .with_timeouts(Timeouts::new().with_default("5m"));
                assert_eq!(config.one.as_ref().and_then(Value::literal).unwrap().size.literal(), Some(&7));
                config.one = None;
                assert_eq!(config.clone().with_one(part(7)).one, Some(part(7).into()));
                let first = stack.add("first", Resource::new(config.with_one(full.clone())).provider(&other))?;

                let sizes = stack.local("sizes", List::<i64>::from_iter([10, 20]))?;
                let larger = |a: &Ref<i64>, b: Ref<i64>| Ref::<f64>::call("max", &[a, &b]);
                let screws = |size: &Ref<i64>| sizes.map(|other| Screws::new().with_length(larger(size, other)));
                let looped = shape("looped").with_many(sizes.map(|size| part(&size).with_screws(screws(&size))));
                let looped = Resource::new(looped).with_override("one.size", 8);
                let looped = stack.add("looped", looped.with_override("one[0].cover.colour", "blue"))?;

                let spare = stack.variable("spare", Variable::<Part>::new().with_default(full.clone()))?;
                let one = first.one();
                let copied = shape("copied")
                    .with_one(part(one.size()).with_cover(one.cover()).with_screws(one.screws()))
                    .with_many([Value::from(part(9)), spare.clone().into()])
                    .with_distinct(sizes.map(|_| spare));
                let copied = stack.add("copied", copied)?;
                let each = stack.for_each("each", Map::<Part>::from_iter([("x", full)]), |each| {
                    shape(each.value.cover().colour()).with_one(each.value)
                })?;

                let report = text![
                    one.cover().colour(),
                    " ",
                    one.tier(),
                    " ",
                    first.many().at(0).screws().at(0).length(),
                    " ",
                    first.distinct().map(|part| part.size()).at(0),
                    " ",
                    first.named().get("a").cover().colour(),
                    " ",
                    first.grid().at(0).at(0).size(),
                    " ",
                    first.timeouts().default(),
                    " ",
                    first.labels().get("//"),
                    " ",
                    first.labels().get("${key}"),
                    " | ",
                    looped.many().at(1).screws().at(0).length(),
                    " ",
                    looped.one().cover().colour(),
                    " | ",
                    copied.one().cover().colour(),
                    " ",
                    copied.one().screws().length(),
                    " ",
                    copied.many().at(1).cover().colour(),
                    " | ",
                    each.get("x").name(),
                    " ",
                    each.get("x").one().screws().at(1).length(),
                ];
                stack.output("report", report)
            }
        }
    };
}

program!(attributes, terraform_constructs_odd_attributes);
program!(blocks, terraform_constructs_odd_blocks);
