//! Routes each gRPC request to its call.

use std::pin::Pin;
use std::sync::Arc;

use prost::Message;
use tokio::sync::Notify;
use tonic::Status;
use tonic::body::Body;
use tonic::server::{Grpc, UnaryService};
use tonic_prost::ProstCodec;

use super::calls::{Answer, Calls};
use super::messages::{CallFunctionResponse, Empty, FunctionError, Named, Response};
use super::report;

/// A plan request holds a value up to three times, so the usual 4 MiB is too little.
const MAX_REQUEST_BYTES: usize = 256 << 20;

pub type Request = http::Request<Body>;

/// What the CLI talks to: a router, or something that stands before one.
pub trait Front: Send + Sync {
    fn answer(&self, request: Request) -> Pending<http::Response<Body>>;

    /// Cuts short the work in progress.
    fn stop(&self);

    /// Tidies up before the process exits.
    fn end(&self) -> Pending<()> {
        Box::pin(async {})
    }
}

#[derive(Clone)]
pub struct Router {
    pub calls: Arc<Calls>,
    pub shutdown: Arc<Notify>,
}

impl Front for Router {
    fn answer(&self, request: Request) -> Pending<http::Response<Body>> {
        Box::pin(self.clone().route(request))
    }

    fn stop(&self) {
        self.calls.engine.stop();
    }
}

impl Router {
    pub async fn route(self, request: Request) -> http::Response<Body> {
        let path = request.uri().path().to_owned();
        if path == "/plugin.GRPCController/Shutdown" {
            return unary(request, move |Empty {}| {
                self.shutdown.notify_one();
                Empty {}
            })
            .await;
        }
        let reply = match path.strip_prefix("/tfplugin6.Provider/").unwrap_or_default() {
            "GetMetadata" => self.call(request, Calls::metadata),
            "GetProviderSchema" => self.call(request, Calls::schema),
            "GetResourceIdentitySchemas" => self.call(request, Calls::identity_schemas),
            "ValidateProviderConfig" => self.call(request, Calls::validate_provider),
            "ValidateResourceConfig" => self.call(request, Calls::validate_resource),
            "ValidateDataResourceConfig" => self.call(request, Calls::validate_data_source),
            "ValidateEphemeralResourceConfig" => self.call(request, Calls::validate_ephemeral),
            "ConfigureProvider" => self.call(request, Calls::configure),
            "UpgradeResourceState" => self.call(request, Calls::upgrade_state),
            "UpgradeResourceIdentity" => self.call(request, Calls::upgrade_identity),
            "MoveResourceState" => self.call(request, Calls::move_state),
            "ReadResource" => self.call(request, Calls::read),
            "PlanResourceChange" => self.call(request, Calls::plan),
            "ApplyResourceChange" => self.call(request, Calls::apply),
            "ImportResourceState" => self.call(request, Calls::import),
            "ReadDataSource" => self.call(request, Calls::read_data_source),
            "OpenEphemeralResource" => self.call(request, Calls::open_ephemeral),
            // An ephemeral resource only reads, so it holds no lease; and there are no functions.
            "RenewEphemeralResource" | "CloseEphemeralResource" | "GetFunctions" => unary(request, |Empty {}| Empty {}),
            "CallFunction" => unary(request, |Named { name }| CallFunctionResponse {
                error: Some(FunctionError { text: format!("This provider has no function `{name}`.") }),
            }),
            "StopProvider" => unary(request, move |Empty {}| {
                self.calls.engine.stop();
                Empty {}
            }),
            _ => return Status::unimplemented(path).into_http(),
        };
        reply.await
    }

    fn call<In, Out>(self, request: Request, call: fn(&Calls, In) -> Answer<Out>) -> Pending<http::Response<Body>>
    where
        In: Message + Default + 'static,
        Out: Response,
    {
        unary(request, move |message| report::guard(|| call(&self.calls, message)).unwrap_or_else(Out::failure))
    }
}

pub type Pending<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// Answers a request on a thread that may block.
fn unary<In, Out>(request: Request, answer: impl FnOnce(In) -> Out + Send + 'static) -> Pending<http::Response<Body>>
where
    In: Message + Default + 'static,
    Out: Message + 'static,
{
    let service = Blocking(Some(Box::new(answer)));
    Box::pin(async move {
        let mut grpc = Grpc::new(ProstCodec::<Out, In>::default()).max_decoding_message_size(MAX_REQUEST_BYTES);
        grpc.unary(service, request).await
    })
}

struct Blocking<In, Out>(Option<Box<dyn FnOnce(In) -> Out + Send>>);

impl<In: Send + 'static, Out: Send + 'static> UnaryService<In> for Blocking<In, Out> {
    type Response = Out;
    type Future = Pending<Result<tonic::Response<Out>, Status>>;

    fn call(&mut self, request: tonic::Request<In>) -> Self::Future {
        let answer = self.0.take().expect("a unary service is called once");
        let task = tokio::task::spawn_blocking(move || answer(request.into_inner()));
        Box::pin(async { task.await.map(tonic::Response::new).map_err(|_| Status::internal("the provider panicked")) })
    }
}
